# ---- Settings: the page's set-up block, a line at a time. -----------------------------------
# A value from --set takes the place of its line, and is never evaluated. Values reach the
# blocks through rb_exports, so that none of them can change how this script behaves.

recall_choices() {
  local name
  rb_mirror=${rb_mirror:-${rb_saved[mirror]}}
  [[ ${rb_setup[$rb_mirror/0]} ]] || rb_mirror=default
  rb_saved[mirror]=$rb_mirror
  for name in "${!rb_given[@]}"; do rb_saved[set/$name]=${rb_given[$name]}; done
}

# resolve_settings [STEP]: with STEP, the values that it ran with come first.
resolve_settings() {
  local index name line
  rb_exports=()
  for index in "${!rb_setup_names[@]}"; do
    name=${rb_setup_names[index]} line=${rb_setup[$rb_mirror/$index]}
    [[ $name ]] || continue
    if [[ $1 && ${rb_saved[ran-with/$1/$name]+known} ]]; then
      REPLY=${rb_saved[ran-with/$1/$name]}
    else
      find_value "$name" "$line"
      [[ $rb_mode == list ]] || check_choice "$name" "$REPLY"
    fi
    rb_value[$name]=$REPLY
    rb_exports+=("$name=$REPLY")
  done
}

find_value() {
  if [[ ${rb_kind[$1]} == secret ]]; then
    REPLY=${rb_value[$1]:-${rb_inherited[$1]}}
    [[ $REPLY ]] || ask_for "$1" missing_secret -s
  elif [[ ${rb_kind[$1]} && ${rb_saved[set/$1]+known} ]]; then
    REPLY=${rb_saved[set/$1]}
  elif [[ ${rb_kind[$1]} == required ]]; then
    REPLY=${rb_inherited[$1]}
    [[ $REPLY ]] || ask_for "$1" missing_setting
    rb_saved[set/$1]=$REPLY
  elif [[ ${rb_kind[$1]} && ($2 == *\$\(* || $2 == *\`*) ]]; then
    detect_once "$1" "$2"
  else
    evaluate "$1" "$2"
  fi
}

# A default that looks at the machine must not change its mind as our steps change the machine.
detect_once() {
  local name basis=$2
  for name in "${rb_settings[@]}"; do
    [[ $name == "$1" ]] && break
    [[ $2 != *"$name"* || ${rb_kind[$name]} == secret ]] || basis+=" $name=${rb_value[$name]}"
  done
  if [[ ${rb_saved[detected-by/$1]} != "$basis" ]]; then
    evaluate "$1" "$2"
    rb_saved[detected/$1]=$REPLY rb_saved[detected-by/$1]=$basis
  fi
  REPLY=${rb_saved[detected/$1]}
}

# evaluate NAME LINE. The dot protects a value's last newlines.
evaluate() {
  REPLY=$(
    exec 9>&- </dev/null
    ((${#rb_exports[@]} == 0)) || export "${rb_exports[@]}"
    eval "$2"
    printf '%s.' "${!1}"
  )
  REPLY=${REPLY%.}
}

# ask_for NAME MESSAGE [OPTION]
ask_for() {
  [[ $rb_mode == list ]] && return
  can_ask || stop 2 "$2" "$1"
  show "setting:$1" >/dev/tty
  REPLY="$1${rb_choices[$1]:+ (${rb_choices[$1]})}:"
  ask "${@:3}"
  [[ -z $3 ]] || echo >/dev/tty
  [[ $REPLY ]] || stop 2 "$2" "$1"
}

# The rest of the set-up block: it makes the folders and writes env.sh.
write_environment() {
  local index name rest='set -e'
  for index in "${!rb_setup_names[@]}"; do
    name=${rb_setup_names[index]}
    [[ $name && ${rb_kind[$name]:-secret} != secret ]] || rest+=$'\n'${rb_setup[$rb_mirror/$index]}
  done
  launch "$rest" && [[ -s ${rb_value[WORKDIR]}/env.sh ]] ||
    stop 1 cannot_write "${rb_value[WORKDIR]}/env.sh"
}
