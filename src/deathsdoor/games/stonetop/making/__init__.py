"""Rolling any move by its name: the basic moves, a playbook's, the steading's, and Struggle as One."""
