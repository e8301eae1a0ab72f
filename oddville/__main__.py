from oddville.cli.main import main

main()
