from photoagent_cli.cli.main import main

main()
