position: 29
minutes: 10
view: occupancy

runs:
  sick: {program: Fares.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn6m -verbose:gc}
  larger: {like: sick, flags: -Xms32m -Xmx32m}
  cured: {like: sick, program: solution/Fares.java}

steps:
  - id: symptom
    run: sick
    from: OutOfMemoryError is thrown
    choice: floor
    expect:
      - heap used at 3rd full collection ends > heap used at 1st full collection ends

  - id: larger
    run: larger
    from: 12th young collection ends
    to: OutOfMemoryError is thrown
    choice: later
    expect:
      - out of memory errors = 1
      - Timetable is allocated > Timetable is allocated in sick

  - id: holder
    run: sick
    view: browser
    from: 1st full collection ends, then line 34
    choice: cache

  - id: count
    run: sick
    view: browser
    from: 1st full collection ends, then line 34
    number: Timetable is reachable
    expect:
      - Timetable is reachable = Timetable is allocated

  - id: cause
    run: sick
    view: graph
    from: 4th line 24
    to: 5th line 34
    choice: equals
    try:
      - cache.clear();
    expect:
      - Timetable is allocated = 4
      - Timetable is garbage in tried at an act is done = 3

  - id: challenge
    run: sick
    from: OutOfMemoryError is thrown
    challenge:
      change: [code]
      goal:
        - out of memory errors = 0
        - Timetable is allocated = 3
        - allocated >= 100 MB
      par: full collections
      solution: cured

  - id: remember
    run: cured
    from: line 48
