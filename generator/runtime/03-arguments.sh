# ---- The command line. ----------------------------------------------------------------------

# The language comes first, so that a complaint about any other flag is in it.
read_language() {
  local wanted
  while (($#)); do
    case $1 in
      --lang) wanted=$2 ;;
      --lang=*) wanted=${1#*=} ;;
    esac
    shift
  done
  [[ $wanted ]] || return 0
  speaks "$wanted" || stop 2 unknown_language "$wanted" "${rb_languages[*]}"
  rb_language=$wanted
}

read_arguments() {
  local dry_run=''
  while (($#)); do
    case $1 in
      --set=* | --mirror=* | --only=* | --skip=* | --lang=*) read_option "${1%%=*}" "${1#*=}" ;;
      --set | --mirror | --only | --skip | --lang)
        read_option "$1" "$2"
        shift
        ;;
      --yes | -y) rb_yes=yes rb_repeat_flags+=(--yes) ;;
      --ignore-requirements) rb_ignore_requirements=yes rb_repeat_flags+=("$1") ;;
      --start-over) rb_start_over=yes ;;
      --dry-run) dry_run=yes ;;
      --check | --list | --undo)
        [[ $rb_mode == run || --$rb_mode == "$1" ]] || stop 2 two_modes "--$rb_mode" "$1"
        rb_mode=${1#--}
        ;;
      --help | -h) show_help && exit ;;
      --version) printf '%s (runbook-generator %s)\n' "$rb_id" "$rb_version" && exit ;;
      *) stop 2 unknown_flag "${1%%=*}" ;;
    esac
    shift
  done
  [[ -z $dry_run ]] || rb_mode=dry-$rb_mode
}

read_option() {
  [[ $2 ]] || stop 2 needs_value "$1"
  case $1 in
    --set) read_setting "$2" ;;
    --mirror)
      [[ ${rb_setup[$2/0]} ]] || stop 2 unknown_mirror "$2" "${rb_mirrors[*]}"
      rb_mirror=$2
      ;;
    --only | --skip)
      [[ ${rb_digest[$2]} && $2 != *:* ]] || stop 2 unknown_step "$2" "${rb_steps[*]}"
      if [[ $1 == --only ]]; then rb_only[$2]=yes; else rb_skip[$2]=yes rb_repeat_flags+=("$@"); fi
      ;;
  esac
}

read_setting() {
  local name=${1%%=*} value=${1#*=}
  [[ $1 == ?*=* ]] || stop 2 needs_name_and_value
  [[ ${rb_kind[$name]} ]] || stop 2 unknown_setting "$name" "${rb_settings[*]}"
  [[ ${rb_kind[$name]} != secret ]] || stop 2 secret_as_flag "$name"
  check_choice "$name" "$value"
  if [[ $name == WORKDIR || $name == DOWNLOADS ]]; then
    [[ $value && $value != '~'* ]] || stop 2 bad_folder "$name" "$value"
    [[ $value == /* ]] || value=$PWD/$value
  fi
  rb_given[$name]=$value
}

check_choice() {
  [[ -z ${rb_choices[$1]} || ${rb_allowed[setting:$1/$2]} ]] ||
    stop 2 not_a_choice "$1" "$2" "${rb_choices[$1]}"
}

is_chosen() { [[ -z ${rb_skip[$1]} && (${#rb_only[@]} == 0 || ${rb_only[$1]}) ]]; }
