# Turns the help of one `command` into roff. The program's own help has an empty `command`.

function escaped(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/'/, "\\(aq", text)
  return "\\&" text
}

NR == 1 {
  print command == "" ? ".SH SYNOPSIS" : ".SS " command
  print "\\fB" escaped(substr($0, length("Usage: ") + 1)) "\\fR"
  if (command == "") print ".SH DESCRIPTION"
  next
}

/^(Commands|Flags|Examples):$/ {
  part = $0
  if (part == "Examples:") print ".PP\nExamples:\n.EX"
  next
}

$0 == "" {
  if (part == "" && (NR > 2 || command != "")) print ".PP"
  next
}

part == "Examples:" {
  print escaped($0)
  next
}

# Every command takes it, which the program's own help says once.
/^  --help / && command != "" { next }

# A flag's value follows it after one space, and its help after more.
part == "Flags:" && match($0, /^  --[^ ]+( [^ ]+)?/) ||
part == "Commands:" && match($0, /^  [^ ]+/) {
  print ".TP\n\\fB" escaped(substr($0, 3, RLENGTH - 2)) "\\fR"
  $0 = substr($0, RLENGTH + 1)
}

{
  sub(/^ +/, "")
  print escaped($0)
}

END { if (part == "Examples:") print ".EE" }
