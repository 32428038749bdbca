position: 14
minutes: 10

runs:
  serial: {program: Library.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -XX:+PrintGCDetails}
  three: {like: serial, flags: -XX:MaxTenuringThreshold=3}
  cms: {program: Library.java, jdk: 8, flags: -XX:+UseConcMarkSweepGC -XX:-UseParNewGC -Xms20m -Xmx20m -Xmn10m -XX:+PrintGCDetails}
  diary: {like: cafe, program: Diary.java, flags: -XX:+PrintTenuringDistribution}
  note: {like: serial, program: Note.java, flags: -XX:+PrintTenuringDistribution}
  heavier: {like: note, flags: --startup-live 262k}
  parcels: {like: serial, program: Parcels.java}
  cafe: {program: Cafe.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn12m -XX:SurvivorRatio=4 -XX:+PrintGCDetails}
  tuned: {like: cafe, flags: -XX:TargetSurvivorRatio=90 -XX:MaxTenuringThreshold=2}

steps:
  - id: puzzle
    run: three
    from: 1st young collection begins
    to: catalogue is promoted
    number: young collections
    expect:
      - young collections = 4
      - young collections in serial at catalogue is promoted = 16

  - id: limit
    run: serial
    beside: [cms]
    from: 6th young collection ends
    to: 7th young collection ends
    choice: cms
    expect:
      - age of catalogue at from = 6
      - promotions by age = 0
      - promotions by age in cms = 1

  - id: dynamic
    run: diary
    view: ages
    from: 3rd young collection begins
    to: 3rd pause ends
    choice: three
    expect:
      - tenuring threshold at from = 15
      - tenuring threshold = 3
      - promotions = 0

  - id: next
    run: diary
    from: line 17
    to: 4th pause ends
    pick: is promoted
    among: [monday, tuesday, wednesday]
    try:
      - byte[] thursday = new byte[800 * 1024];
    expect:
      - age of monday at from = 3
      - age of tuesday at from = 2
      - promotions by age = 1
      - tenuring threshold in tried at 4th young collection ends = 2

  - id: lone
    run: note
    beside: [heavier]
    from: 1st young collection begins
    to: 2nd young collection ends
    choice: startup
    shows:
      answer: threshold is chosen in heavier
    expect:
      - promotions = 0
      - promotions by age in heavier = 1
      - tenuring threshold at 1st young collection ends = 15

  - id: overflow
    run: parcels
    from: 1st young collection begins
    to: 1st young collection ends
    pick: is promoted
    expect:
      - promotions by overflow = 1
      - size of piano > survivor size

  - id: challenge
    run: cafe
    from: 2nd young collection ends
    challenge:
      change: [flags]
      goal:
        - promotions <= 2
        - full collections = 0
        - heap size <= 20 MB
        - young size = 12 MB
        - eden size = 8 MB
      par: copied
      solution: tuned
    expect:
      - promotions by age at end = 4

  - id: remember
    run: diary
    from: 3rd young collection begins
    to: 4th pause ends
