# Reads the detailed log of Costs.java. For each kind of work it prints the shortest pause, which is the one
# that the machine's other work has disturbed least, and the mean processor time, both in milliseconds.
/^#/ { work = $2; if (work != "" && !(work in least)) { order[count++] = work; least[work] = 1e9 } }
work != "" && /Times/ && (work ~ /^full/) == /Full GC/ {
    if ($(NF - 6) * 1000 < least[work]) least[work] = $(NF - 6) * 1000
    cpu[work] += (substr($(NF - 3), 6) + substr($(NF - 2), 5)) * 1000; seen[work]++
}
END { for (i = 0; i < count; i++) printf "%s %.1f (%.0f)%s", order[i], least[order[i]], cpu[order[i]] / seen[order[i]], i < count - 1 ? ", " : "\n" }
