position: 15
minutes: 8

# Eden has 8 MB. The photo leaves under 3 MB of it, and the poster, with its header, is just over half of it.
runs:
  studio: {program: Studio.java, jdk: 8, flags: -Xms32m -Xmx32m -Xmn10m -XX:SurvivorRatio=8 -XX:+PrintGCDetails}
  serial: {like: studio, flags: -XX:+UseSerialGC}
  parallel: {like: studio, flags: -XX:+UseParallelGC -XX:ParallelGCThreads=1}
  smaller:
    like: parallel
    acts:
      - line 7: byte[] flyer = new byte[3 * 1024 * 1024];
  mural:
    like: serial
    acts:
      - line 7: byte[] mural = new byte[9 * 1024 * 1024];
  limited: {like: serial, flags: -XX:PretenureSizeThreshold=4500k}
  ignored: {like: parallel, flags: -XX:PretenureSizeThreshold=4500k}
  regions: {program: Thumbnails.java, jdk: 8, flags: -XX:+UseG1GC -Xms16m -Xmx16m -XX:ParallelGCThreads=1 -verbose:gc}
  album: {program: Album.java, jdk: 8, flags: -XX:+UseSerialGC -Xms24m -Xmx24m -Xmn12m -XX:SurvivorRatio=2 -XX:-UseTLAB -XX:+PrintGCDetails}
  tuned: {like: album, flags: -XX:PretenureSizeThreshold=1m -Xmn17m -XX:SurvivorRatio=32}

steps:
  - id: puzzle
    run: serial
    from: line 5
    to: line 6
    choice: eden
    expect:
      - allocated outside eden = 0
      - young collections = 0
      - eden used > 5 MB

  - id: book
    run: serial
    beside: [parallel]
    from: line 7
    to: line 8
    choice: serial
    shows:
      neither: from, then young collection begins
      parallel: from, then young collection begins
    try:
      - byte[] banner = new byte[2 * 1024 * 1024];
    expect:
      - eden free at from < size of poster
      - eden used in tried at an act is done > 7 MB
      - young collections = 1
      - promoted > 5 MB
      - young collections in parallel = 0
      - allocated outside eden in parallel > 4 MB

  - id: half
    run: smaller
    from: line 7
    to: an act is done
    choice: collect
    expect:
      - young collections = 1
      - allocated outside eden = 0

  - id: mural
    run: mural
    from: line 7
    to: an act is done
    number: young collections
    expect:
      - young collections = 0
      - allocated outside eden > 9 MB

  - id: threshold
    run: limited
    beside: [ignored]
    from: line 5
    to: line 6
    choice: serial
    expect:
      - allocated outside eden > 5 MB
      - allocated outside eden in ignored = 0

  - id: regions
    run: regions
    from: line 5
    to: line 7
    choice: thumbnail
    expect:
      - allocated outside eden > 512 KB
      - allocated outside eden < 513 KB

  - id: challenge
    run: album
    from: 2nd pause ends
    challenge:
      change: [flags]
      goal:
        - copied <= 3 MB
        - promoted <= 1 MB
        - full collections = 0
        - heap size <= 24 MB
        - survivor spaces = 2
      par: young collections
      solution: tuned
    expect:
      - promoted at end > 4 MB

  - id: remember
    run: serial
    beside: [parallel]
    from: line 8
