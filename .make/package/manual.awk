# Writes the man page, with each list of --help in place of its marker, such as @Flags@.
# usage: adjutant --help | awk -f manual.awk - adjutant.1

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/~/, "\\(ti", text)
    return "\\&" text
}

function add(line) { lists[marker] = lists[marker] line "\n" }

NR != FNR {
    if ($0 in lists) printf "%s", lists[$0]
    else print
    next
}

/^[A-Z][a-z]*:$/ { marker = "@" substr($0, 1, length($0) - 1) "@" }

# A command or a flag. Its variable, or the start of its description, may follow a gap.
/^  [^ ]/ {
    match($0, /^  [^ ]+( +[A-Z][A-Z:,.]+| [^ ]+)?/)
    term = substr($0, 3, RLENGTH - 2)
    rest = substr($0, RLENGTH + 1)
    gsub(/ +/, " ", term)
    sub(/^ +/, "", rest)
    if (rest) rest = (rest ~ /^\(or / ? " " : "\n") roff(rest)
    add(".TP\n\\fB" roff(term) "\\fR" rest)
}

/^   +[^ ]/ {
    sub(/^ +/, "")
    add(roff($0))
}
