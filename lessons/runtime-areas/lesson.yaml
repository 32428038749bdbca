position: 1
minutes: 9
view: stack

# -Xint keeps every frame an interpreter's, whose size a real JVM agrees on.
runs:
  cafe: {program: Cafe.java, jdk: 8, flags: -XX:+UseSerialGC -Xmx16m -Xint}
  baristas: {like: cafe, program: Baristas.java}
  short: {like: cafe, program: Queue.java, flags: -Xss256k}
  enough: {like: cafe, program: Queue.java, flags: -Xss560k}

steps:
  - id: puzzle
    run: cafe
    to: line 6
    veiled: true
    several: [object, field]
    expect:
      - Order is reachable = 1
      - stack depth = 1

  - id: bytecode
    run: cafe
    bytecode: true
    from: line 12
    to: line 13
    choice: numbers
    expect:
      - stack depth = 2

  - id: copies
    run: cafe
    from: line 13
    to: line 15
    choice: cups
    expect:
      - references to order = 2

  - id: return
    run: cafe
    from: line 17
    to: line 7
    choice: stays
    try:
      - line 7: order = new Order();
    expect:
      - Receipt is garbage = 1
      - Receipt is reclaimed = 0
      - stack depth = 1
      - Order is garbage in tried at an act is done = 1

  - id: statics
    run: cafe
    from: line 7
    to: line 8
    choice: heap

  - id: threads
    run: baristas
    from: 2nd line 14
    to: 2nd line 16
    several: [counter, locals]
    expect:
      - Kettle is allocated = 1

  - id: overflow
    run: short
    from: 3rd line 12
    to: before StackOverflowError is thrown
    choice: overflow
    shows:
      fits: StackOverflowError is thrown
    expect:
      - stack overflows at end = 1
      - stack depth < 5000
      - out of memory errors at end = 0
      - young collections at end = 0

  - id: challenge
    run: short
    from: before StackOverflowError is thrown
    challenge:
      change: [flags]
      goal:
        - stack overflows = 0
        - stack size <= 660 KB
      par: stack size
      solution: enough

  - id: remember
    run: cafe
    bytecode: true
    to: start
