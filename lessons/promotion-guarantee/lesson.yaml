position: 16
minutes: 9

runs:
  warehouse: {program: Warehouse.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -XX:+PrintGCDetails}
  surprise: {like: warehouse, program: Surprise.java}
  hoard: {like: warehouse, program: Hoard.java}
  tuned: {like: warehouse, flags: -Xmn7500k -XX:SurvivorRatio=20}

steps:
  - id: puzzle
    run: warehouse
    from: 1st pause begins
    to: 1st young collection ends
    pick: is promoted
    expect:
      - promotions by overflow = 3
      - guarantee refusals = 0

  - id: forecast
    run: warehouse
    from: 2nd pause begins
    to: 2nd guarantee is checked
    choice: full
    expect:
      - garbage at from > 6 MB
      - guarantee refusals = 1
      - young collections at 2nd pause ends = 1
      - full collections at 2nd pause ends = 1
      - old free at from < expected promotion

  - id: log
    run: warehouse
    from: 2nd pause ends
    choice: skipped
    shows:
      answer: 2nd guarantee is checked
    expect:
      - wrapping is reclaimed = 3

  - id: hand
    run: warehouse
    from: 2nd line 10
    try:
      - stock = null;
      - ledger = null;
    expect:
      - guarantee refusals in tried at 2nd pause ends = 1
      - old used in tried at 2nd pause ends < 3 MB
      - guarantee refusals at end = 1

  - id: failure
    run: surprise
    from: line 9
    to: pause ends
    order:
      passes: guarantee is checked
      fails: promotion fails
      full: full collection begins
      placed: table is allocated
    expect:
      - promotion failures > 0
      - out of memory errors at end = 0

  - id: error
    run: hoard
    from: line 6
    to: before OutOfMemoryError is thrown
    number: crate is allocated
    expect:
      - crate is allocated at end = 7
      - crate is reachable = 7
      - out of memory errors at end = 1
      - old free < 2 MB

  - id: challenge
    run: warehouse
    from: 2nd guarantee is checked
    challenge:
      change: [flags]
      goal:
        - full collections = 0
        - heap size <= 20 MB
        - survivor spaces = 2
      par: young collections
      solution: tuned

  - id: remember
    run: warehouse
    view: why
    from: 2nd pause ends
