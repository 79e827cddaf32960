# ---- Naming the problem in a failed step's log. It needs no network, and no room on disk. ---

# problem ID RANK PATTERNS, one on each line
problem() { rb_problems+=("$1") rb_rank[$1]=$2 rb_patterns[$1]=$3; }

# Prints the ids, likeliest first: by rank, then by the first line that matches.
find_problems() (
  export LC_ALL=C
  suspects=$(
    tr -d '\0' <"$1" | tr '\r' '\n' | sed $'s/\e\\[[0-9;?]*[A-Za-z]//g; s/\xc2\xa0/ /g' |
      grep -aE -f <(printf '%s\n' "${rb_patterns[@]}")
  ) || exit
  for id in "${rb_problems[@]}"; do
    line=$(printf '%s\n' "$suspects" 2>/dev/null | grep -anEm1 -e "${rb_patterns[$id]}") &&
      echo "${rb_rank[$id]} ${line%%:*} $id"
  done | sort -k1,1n -k2,2n -k3,3 | cut -d' ' -f3
)

explain_log() {
  local id heading=likely
  the_problems
  ((${#rb_problems[@]})) || return 0
  for id in $(find_problems "$rb_log"); do
    find_text "problem:$id/title"
    say_in "$rb_bold" "$heading" "$REPLY" "$id"
    if [[ $heading == likely ]]; then
      show "problem:$id/cause" '  '
      show "problem:$id/fix" '  '
      show "problem:$id/run" '      '
    fi
    heading=also_likely
  done
}
