# shellcheck shell=bash
# Bash completion for orloj and its launchers. It asks the program, so it cannot fall behind.

# _orloj_choices PROGRAM WORD PREVIOUS: prints what may stand where the cursor is.
_orloj_choices() {
  local program=${1/#\~\//$HOME/} help commands word called=()
  if [[ $3 == --variant ]]; then
    "${program%orloj*}orloj" <<<uci | sed -n 's/^option name UCI_Variant .* default [^ ]*//p' |
      sed 's/ var /\n/g'
    return
  fi
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    help=$("$program" "${called[@]}" --help </dev/null)
    commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z][^ ]*\).*/\1/p' <<<"$help")
    [[ -n $commands ]] || break
    if ((${#called[@]} + 1 < COMP_CWORD)); then called+=("$word"); else break; fi
  done
  if [[ $2 == -* ]]; then
    echo --help
    sed -n 's/^  \(--[a-z][a-z0-9-]*\).*/\1/p' <<<"$help"
  else
    echo "$commands"
  fi
}

_orloj() {
  mapfile -t COMPREPLY < <(compgen -W "$(_orloj_choices "$@" 2>/dev/null | sort -u)" -- "$2")
}

# Where it has nothing to offer, Bash offers files.
complete -o default -F _orloj orloj orloj-tournament orloj-xboard
