from car_nlu.cli import main

raise SystemExit(main())
