"""The playbooks' moves. Those that are only data are in each `playbook.py`, and the rest have files of their own."""

SECTION = "Stonetop: playbook moves"
