from deathsdoor.cli.main import main

main()
