position: 12
minutes: 9
view: threads

runs:
  kitchen: {program: Kitchen.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -Xint -verbose:gc}
  compiled: {program: Whisk.java, jdk: 8, flags: -XX:+UseSerialGC -Xmx12m -Xcomp -XX:-TieredCompilation -XX:+PrintGCApplicationStoppedTime}
  polled: {like: compiled, program: Polled.java}

steps:
  - id: puzzle
    run: kitchen
    view: heap
    from: line 11
    to: young collection begins
    choice: all
    expect:
      - full collections at end = 0

  - id: regions
    run: kitchen
    from: line 11
    to: threads are asked to stop
    number: threads waited for at end
    try:
      - System.gc();
    expect:
      - threads waited for at end = 1
      - full collections in tried = 1

  - id: poll
    run: kitchen
    from: before line 10
    to: stirrer halts
    choice: edge
    expect:
      - time to safepoint > 0
      - time to safepoint < 1 µs

  - id: maps
    run: kitchen
    view: stack
    from: before line 10
    to: stirrer halts
    choice: map

  - id: order
    run: kitchen
    from: line 11
    to: pause ends
    order:
      flag: threads are asked to stop
      halt: stirrer halts
      move: pot is copied
      resume: pause ends

  - id: counted
    run: compiled
    from: before line 9
    to: cook halts
    choice: waits
    expect:
      - time to safepoint > 5 µs

  - id: challenge
    run: compiled
    from: cook halts
    challenge:
      change: [code]
      goal:
        - time to safepoint <= 1 µs
        - threads waited for >= 1
        - full collections >= 1
      par: time to safepoint
      solution: polled

  - id: remember
    run: kitchen
    from: pause begins
