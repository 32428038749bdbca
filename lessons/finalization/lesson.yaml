position: 8
minutes: 9
view: graph

runs:
  litter: {program: Litter.java, jdk: 8, flags: -XX:+UseSerialGC -Xms10m -Xmx10m -verbose:gc}
  cat: {like: litter, program: Cat.java}
  office: {like: litter, program: Office.java, flags: -Xmn4m}
  closed: {like: office, program: solution/Office.java}

steps:
  - id: puzzle
    run: litter
    from: line 20
    to: full collection ends
    pick: survives

  - id: order
    run: litter
    from: line 20
    to: 2nd pause ends
    order:
      found: box is sent to the finalizer
      resume: pause ends
      run: line 11
      freed: 2nd full collection ends
    expect:
      - box is reclaimed at line 22 = 0
      - box is reclaimed

  - id: revive
    run: cat
    from: line 20
    to: line 22
    choice: alive
    expect:
      - Cat is strongly reachable

  - id: again
    run: cat
    from: 2nd line 19
    to: 2nd line 22
    number: finalizations
    try:
      - Cat kitten = new Cat();
      - kitten = null;
    expect:
      - finalizations = 1
      - finalizations in tried at end = 2

  - id: backlog
    run: office
    view: heap
    from: 3rd line 17
    to: OutOfMemoryError is thrown
    choice: error
    expect:
      - Scan is strongly reachable <= 2

  - id: challenge
    run: office
    view: heap
    from: OutOfMemoryError is thrown
    challenge:
      change: [code]
      goal:
        - out of memory errors = 0
        - finalizations = 0
        - allocated >= 18 MB
        - run time >= 3200 ms
      par: full collections
      solution: closed

  - id: remember
    run: cat
    from: line 20
    to: line 22
