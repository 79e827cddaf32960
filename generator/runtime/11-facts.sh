# ---- Facts: each is probed once in a run, and judged here for whoever asks. -----------------
# A probe prints a line for each device. Each line becomes a reading: rb_reading[FACT/N] is its
# value, which is empty if we cannot tell, and rb_reading_text[FACT/N] is how we show it.

probe() {
  local line
  [[ ${rb_readings[$1]} ]] && return
  rb_readings[$1]=0
  find_output run_probe "$1"
  rb_probe_errors[$1]=${REPLY%$'\036'*}
  find_lines "${REPLY##*$'\036'}"
  for line in "${rb_lines[@]}"; do
    add_reading "$1" "$line"
  done
  ((${rb_readings[$1]})) || add_reading "$1" ''
}

# Prints the probe's errors, a separator, and its output. As a function, a probe may `return`.
run_probe() {
  local as_function=$'set -u; cd /; probe() {\n'${rb_block[fact:$1/probe]}$'\n}; probe'
  find_output launch "$as_function"
  printf '\036%s' "$REPLY"
} 2>&1

# add_reading FACT LINE
add_reading() {
  local number=$((${rb_readings[$1]} + 1)) value shown=$2
  if [[ $2 =~ ^([^ ]+)\ \(.*\)$ ]]; then
    value=${BASH_REMATCH[1]}
  elif find_by_pattern "$1" "$2" || find_by_name "$1" "$2"; then
    value=$REPLY
    shown="$value ($2)"
  elif [[ $2 != *' '* ]]; then
    value=$2
  fi
  rb_readings[$1]=$number
  rb_reading[$1/$number]=$value
  rb_reading_text[$1/$number]=$shown
}

# find_by_pattern FACT LINE: the value of the first pattern that matches.
find_by_pattern() {
  local entry
  find_lines "${rb_fact_patterns[fact:$1]}"
  for entry in "${rb_lines[@]}"; do
    REPLY=${entry##*=}
    matches "$2" "${entry%=*}" && return
  done
  return 1
}

# find_by_name FACT LINE: the value of the longest name that stands in the line as whole words.
find_by_name() {
  local entry name longest=''
  find_lines "${rb_fact_names[fact:$1]}"
  for entry in "${rb_lines[@]}"; do
    name=${entry%=*}
    if [[ " $2 " == *[![:alnum:]]"$name"[![:alnum:]]* ]] && ((${#name} > ${#longest})); then
      longest=$name
      REPLY=${entry##*=}
    fi
  done
  [[ $longest ]]
}

# find_fit SUBJECT NAME: how a fact, or a setting, meets the subject's limits. It leaves
#   all       every reading fits
#   unknown   none is unfit, but of some we cannot tell
#   some      there are unfit readings, and others
#   none      every reading is unfit
# and lists the unfit readings in rb_left_out.
find_fit() {
  local number unfit=0 unknown=0
  rb_left_out=''
  if [[ ${rb_kind[$2]} && $1 == option:* ]]; then
    if is_within_limits "$1" "$2" "${rb_value[$2]}"; then
      REPLY=all
    else
      REPLY=none
    fi
    return
  fi
  probe "$2"
  for ((number = 1; number <= ${rb_readings[$2]}; number++)); do
    if [[ -z ${rb_reading[$2/$number]} ]]; then
      unknown=$((unknown + 1))
    elif ! is_within_limits "$1" "$2" "${rb_reading[$2/$number]}"; then
      unfit=$((unfit + 1))
      rb_left_out+=${rb_left_out:+, }${rb_reading_text[$2/$number]}
    fi
  done
  if ((unfit == ${rb_readings[$2]})); then
    REPLY=none
  elif ((unfit)); then
    REPLY=some
  elif ((unknown)); then
    REPLY=unknown
  else
    REPLY=all
  fi
}

show_readings() {
  local number
  for ((number = 1; number <= ${rb_readings[$1]:-0}; number++)); do
    if [[ ${rb_reading[$1/$number]} ]]; then
      say found "${rb_reading_text[$1/$number]}"
    else
      say cannot_tell "${rb_reading_text[$1/$number]}"
    fi
  done
}

# Shows the probe's errors, once in a run. True if they name a known problem.
explain_probe() {
  local errors=${rb_probe_errors[$1]%$'\n'}
  [[ $errors ]] || return 1
  if [[ -z ${rb_explained[$1]} ]]; then
    indented '      | ' "$errors"
    rb_explained[$1]=unknown
    explain '      ' < <(printf '%s\n' "$errors") && rb_explained[$1]=known
  fi
  [[ ${rb_explained[$1]} == known ]]
}
