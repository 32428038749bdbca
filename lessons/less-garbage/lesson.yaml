position: 28
minutes: 11

# -Xint and -XX:-UseTLAB make Eden show exactly what the source asks for.
# Programs that are compared differ only within lines, so that they stay in step.
runs:
  fresh:
    program: Fresh.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms12m -Xmx12m -Xmn3m -XX:SurvivorRatio=4 -XX:TargetSurvivorRatio=100 -XX:-UseTLAB -Xint -XX:+PrintGCDetails
  reused: {like: fresh, program: Reused.java}
  plus: {like: fresh, program: Plus.java, flags: -Xmn768k}
  buffer: {like: plus, program: Buffer.java}
  growing: {like: fresh, program: Growing.java}
  builder: {like: fresh, program: Builder.java}
  unsized: {like: plus, program: Unsized.java}
  presized: {like: plus, program: Presized.java}
  boxed: {like: plus, program: Boxed.java}
  primitive: {like: plus, program: Primitive.java}
  burst: {like: fresh, program: Burst.java}
  spread: {like: fresh, program: Spread.java}
  held: {like: fresh, program: Held.java}
  invoice: {like: fresh, program: Invoice.java}
  lean: {like: fresh, program: solution/Invoice.java}

steps:
  - id: temporaries
    run: fresh
    beside: [reused]
    from: 10th line 5
    to: end
    choice: young
    shows:
      answer: 2nd young collection ends
    expect:
      - young collections >= 4
      - young collections in reused = 0
      - full collections = 0
      - promoted < 100 KB

  - id: plus
    run: plus
    beside: [buffer]
    from: line 5
    to: end
    choice: same
    expect:
      - allocated <= allocated in buffer
      - allocated > 60 KB
      - allocated in buffer < 90 KB

  - id: loop
    run: growing
    beside: [builder]
    from: 3rd line 5
    to: end
    choice: hundred
    expect:
      - allocated > 3 MB
      - allocated < 8 MB
      - allocated in builder > 30 KB
      - allocated in builder < 50 KB

  - id: presize
    run: unsized
    beside: [presized]
    from: line 6
    to: end
    number: allocated
    within: 15
    expect:
      - allocated > 70 KB
      - allocated in presized < 24 KB

  - id: boxing
    run: boxed
    beside: [primitive]
    from: line 4
    to: end
    number: objects allocated
    within: 10
    expect:
      - objects allocated > 1000
      - objects allocated in primitive = 0

  - id: bursts
    run: burst
    beside: [spread, held]
    from: 10th line 5
    to: 60th line 6
    several: [held]
    shows:
      answer: 2nd young collection ends
    expect:
      - young collections = young collections in spread
      - promoted = promoted in spread
      - promoted < 100 KB
      - promoted in held > 3 MB

  - id: challenge
    run: invoice
    from: line 19
    challenge:
      change: [code]
      goal:
        - allocated <= 60 KB
        - Order is allocated >= 400
      par: allocated
      solution: lean

  - id: remember
    run: growing
    beside: [builder]
    from: 3rd line 5
    to: end
