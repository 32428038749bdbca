# What runs, and what each step asks. The words are in en.md or zh.md.
# No answer is written here: "heaplab course check" plays the runs to find them.
position: 1
minutes: 3

runs:
  small: {program: Pages.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn5m}
  large: {like: small, flags: -Xmn10m}

steps:
  - id: watch
    run: small
    from: 1st young collection begins
    to: 1st young collection ends

  - id: count
    run: small
    from: 1st young collection ends
    to: end
    number: young collections

  - id: tune
    run: small
    to: end
    challenge:
      change: [flags]
      goal:
        - young collections <= 2
        - heap size <= 20 MB
      solution: large
