from phoneyard.cli import main

main()
