from cascadia_scorer.cli.main import main

main()
