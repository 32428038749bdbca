position: 30
minutes: 9
view: occupancy

runs:
  sick: {program: Reports.java, jdk: 8, flags: -XX:+UseSerialGC -Xms24m -Xmx24m -Xmn8m -XX:+PrintGCDetails}
  roomy: {like: sick, flags: -XX:SurvivorRatio=1}
  cured: {like: sick, flags: -Xmn22m -XX:SurvivorRatio=8}

steps:
  - id: symptom
    run: sick
    from: line 12
    choice: dying
    expect:
      - full collections >= 2
      - heap used at 2nd full collection ends < 3 MB

  - id: rate
    run: sick
    view: heap
    from: 4th young collection begins
    to: 4th young collection ends
    choice: two
    expect:
      - promotions by overflow = 8

  - id: why
    run: sick
    view: why
    from: 4th pause ends
    choice: overflow
    expect:
      - promotions by age <= 1

  - id: need
    run: sick
    view: browser
    from: 4th pause begins
    choice: alive
    try:
      - open = new byte[1][];
    expect:
      - report is reachable = 3
      - report is reachable in tried at an act is done < report is reachable
      - full collections in tried at end = 0

  - id: trade
    run: roomy
    beside: [sick]
    from: before 1st pause begins
    to: line 12
    several: [full, young]
    expect:
      - full collections = 0
      - young collections > young collections in sick
      - copied > copied in sick
      - run time > run time in sick

  - id: challenge
    run: sick
    from: line 12
    challenge:
      change: [flags]
      goal:
        - promotions <= 1
        - full collections = 0
        - heap size <= 24 MB
        - survivor spaces = 2
      par: young collections
      solution: cured

  - id: remember
    run: cured
    from: line 12
