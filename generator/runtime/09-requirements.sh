# ---- Requirements: all of them are tried, and each failure comes with its fix. --------------

check_requirements() {
  local key keys=() failures=0
  for key in "${rb_requirements[@]}"; do
    applies "$key" || continue
    find_basis "$key"
    [[ $rb_mode == run && ${rb_saved[met/${rb_digest[$key]}]} == "$REPLY" ]] || keys+=("$key")
  done
  ((${#keys[@]})) && echo && say_in "$rb_bold" requirements
  need_sudo sudo "${keys[@]}"
  for key in "${keys[@]}"; do
    check_requirement "$key" || failures=$((failures + 1))
  done
  if ((failures == 0)); then
    return
  elif [[ $rb_ignore_requirements && $rb_mode == run ]]; then
    say_in "$rb_caution" requirements_ignored
  else
    name_alternatives
    stop 3 requirements_unmet "$failures"
  fi
}

check_requirement() {
  local output status title
  output=$(launch "${rb_block[$1/verify]}" 2>&1)
  status=$?
  find_text "$1/title"
  title=$REPLY
  if ((status != 0)); then
    say_in "$rb_bad" requirement_unmet "$title"
    show_output "$1" "${output%FAIL}"
    show "$1/fix" '      '
    [[ -z ${rb_fact[$1]} ]] || rb_unfit[${rb_fact[$1]}]=yes
    return 1
  elif [[ ${rb_fact[$1]} && $output == *WARN?PASS ]]; then
    say_in "$rb_caution" requirement_in_doubt "$title"
    show_output "$1" "${output%WARN?PASS}"
  else
    say_in "$rb_good" requirement_met "$title"
    [[ -z ${rb_fact[$1]} ]] || show_output "$1" "${output%PASS}"
  fi
  if has_flag "$1" once; then
    find_basis "$1"
    rb_saved[met/${rb_digest[$1]}]=$REPLY
  fi
}

# A fact's block says what it found in "found: VALUE ..." and "unknown: ..." lines.
show_output() {
  local line value rest=$2$'\n'
  while [[ $rest ]]; do
    line=${rest%%$'\n'*} rest=${rest#*$'\n'}
    case ${rb_fact[$1]:+fact }$line in
      '' | 'fact ') ;;
      'fact found: '*)
        value=${line#found: }
        rb_found[${rb_fact[$1]}]+=" ${value%% *}"
        say found "$value"
        ;;
      'fact unknown: '*) say cannot_tell "${line#unknown: }" ;;
      *) printf '      | %s\n' "$line" ;;
    esac
  done
}

# In falling order of use: the same product on this very machine; the same product on a machine
# that differs only where this guide had no complaint; anything on this very machine.
name_alternatives() {
  local fact tier id fitting=() lasting=()
  for fact in "${rb_lasting_facts[@]}"; do [[ -z ${rb_unfit[$fact]} ]] || lasting+=("$fact"); done
  ((${#lasting[@]} && ${#rb_alternatives[@]})) || return 0
  for tier in same nearly other; do
    for id in "${rb_alternatives[@]}"; do
      case $tier,${rb_kinship[$id]} in
        same,same | other,other) would_fit "$id" "${rb_lasting_facts[@]}" ;;
        nearly,same) would_fit "$id" "${lasting[@]}" ;;
        *) false ;;
      esac && fitting+=("$id")
    done
    ((${#fitting[@]} == 0)) || break
  done
  echo
  ((${#fitting[@]})) || tier=none
  say "instead_$tier"
  for id in "${fitting[@]:0:5}"; do show "guide:$id" '  '; done
}

# would_fit GUIDE FACT...
would_fit() {
  local fact
  for fact in "${@:2}"; do
    # shellcheck disable=SC2086  # lists of single words
    [[ -z ${rb_found[$fact]} ]] || one_fits "$1/$fact" ${rb_found[$fact]} || return
  done
}

one_fits() {
  local value operator
  for value in "${@:2}"; do
    for operator in min max is; do
      # shellcheck disable=SC2086
      [[ -z ${rb_bounds[$1/$operator]} ]] || holds "$value" "$operator" ${rb_bounds[$1/$operator]} ||
        continue 2
    done
    return 0
  done
  return 1
}
