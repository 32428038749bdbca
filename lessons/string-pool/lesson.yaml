position: 25
minutes: 8
view: string-pool

runs:
  fruit: {program: Fruit.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  eight: {program: MadeUp.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  six: {like: eight, jdk: 7, flags: --intern permgen}
  bare: {program: Startup.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  modern: {like: bare, jdk: 21}
  tickets: {program: Tickets.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  orders: {program: Orders.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -XX:MarkSweepDeadRatio=0}
  shared: {like: orders, program: Shared.java}

steps:
  - id: puzzle
    run: fruit
    from: line 4
    to: line 8
    several: [folded]
    try:
      - String mine = "mango";

  - id: pools
    run: fruit
    view: method-area
    from: start
    to: line 5
    choice: first
    expect:
      - pooled strings > pooled strings at from
      - pooled strings = pooled strings at line 4

  - id: intern
    run: eight
    from: line 4
    to: line 7
    choice: both
    expect:
      - pooled strings = pooled strings at line 6

  - id: six
    run: six
    beside: [eight]
    from: line 4
    to: line 7
    choice: neither

  - id: startup
    run: bare
    beside: [modern]
    from: line 4
    to: line 5
    choice: taken
    expect:
      - pooled strings in modern = pooled strings in modern at line 4
      - pooled strings > pooled strings at from

  - id: collected
    run: tickets
    from: line 7
    to: line 8
    number: pooled strings
    veiled: true
    expect:
      - pooled strings < pooled strings at from

  - id: challenge
    run: orders
    from: line 16
    challenge:
      change: [code]
      goal:
        - Order is reachable >= 2000
        - old used <= 350 KB
        - full collections >= 1
      par: old used
      solution: shared

  - id: remember
    run: fruit
    from: line 9
    to: line 10
