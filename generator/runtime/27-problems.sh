# ---- Naming the problem in a program's output. It needs no network, and no room on disk. ----

# A log can be huge, and what went wrong stands near its end.
explain_log() {
  explain '' < <(tail -c 1000000 "$rb_log")
}

# explain INDENT: of standard input. True if it holds a known problem.
explain() {
  local id heading=likely
  ((${#rb_problems[@]})) || return 1
  for id in $(print_problems); do
    has_word "${rb_problems_found[*]}" "$id" || rb_problems_found+=("$id")
    find_text "problem:$id/title"
    printf '%s' "$1"
    say_in "$rb_bold" "$heading" "$REPLY" "$id"
    if [[ $heading == likely ]]; then
      show "problem:$id/cause" "$1  "
      show "problem:$id/fix" "$1  "
      indented "$1      " "${rb_block[problem:$id/advice]}"
    fi
    heading=also_likely
  done
  [[ $heading != likely ]]
}

# Their ids, likeliest first: by rank, and then by the first line that matches.
print_problems() (
  export LC_ALL
  # One pass picks out the few lines that matter.
  suspects=$(plain_lines | grep -aE -f <(printf '%s\n' "${rb_symptoms[@]}")) || exit
  for id in "${rb_problems[@]}"; do
    line=$(printf '%s\n' "$suspects" 2>/dev/null | grep -anEm1 -e "${rb_symptoms[$id]}") || continue
    echo "${rb_rank[$id]} ${line%%:*} $id"
  done | sort -k1,1n -k2,2n -k3,3 | cut -d' ' -f3
)
