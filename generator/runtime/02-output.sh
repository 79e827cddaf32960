# ---- Output: language, colour and questions. ------------------------------------------------
# A function that finds a value leaves it in REPLY: $( ) would cost a process each time.

choose_language() {
  local wanted=${LC_ALL:-${LC_MESSAGES:-$LANG}}
  [[ $wanted == C || $wanted == POSIX || -z $LANGUAGE ]] || wanted=${LANGUAGE%%:*}
  wanted=${wanted%%[.@]*}
  # A Linux text console cannot draw Chinese.
  [[ $TERM == linux ]] && wanted=en
  for rb_language in "${wanted/_/-}" "${wanted%%_*}"; do
    speaks "$rb_language" && return
  done
  rb_language=${rb_languages[0]}
  [[ " ${rb_languages[*]} " != *" en "* ]] || rb_language=en
}

speaks() { [[ $1 && ${rb_text[$1/message:help]} ]]; }

choose_colours() {
  [[ -t 1 && -t 2 && -z $NO_COLOR && $TERM != dumb ]] || return 0
  rb_bold=$'\e[1m' rb_good=$'\e[32m' rb_bad=$'\e[31m' rb_caution=$'\e[33m' rb_plain=$'\e[0m'
}

find_text() { REPLY=${rb_text[$rb_language/$1]:-${rb_text[${rb_languages[0]}/$1]}}; }

# find_message NAME [VALUE...]
find_message() {
  # shellcheck disable=SC2059  # the format is our own message
  printf -v REPLY -- "${rb_text[$rb_language/message:$1]}" "${@:2}"
}

say() { say_in '' "$@"; }

# say_in COLOUR NAME [VALUE...]
say_in() {
  find_message "${@:2}"
  printf '%s%s%s\n' "$1" "$REPLY" "${1:+$rb_plain}"
}

# For what must be read again on a text console.
also_in_english() {
  "$@"
  [[ $rb_language == en ]] || rb_language=en "$@"
}

# show KEY [INDENT]: the author's prose, if there is any.
show() {
  find_text "$1"
  [[ -z $REPLY ]] || printf '%s%s\n' "$2" "${REPLY//$'\n'/$'\n'$2}"
}

# stop STATUS NAME [VALUE...]
stop() {
  say_in "$rb_bad" "${@:2}" >&2
  exit "$1"
}

# `-t 0` is false for a piped script, and /dev/tty exists even where it cannot be opened.
can_ask() { [[ -z $rb_yes ]] && (: </dev/tty) 2>/dev/null; }

# ask [OPTION]: shows REPLY on the terminal, and replaces it with the answer.
ask() {
  printf '%s ' "$REPLY" >/dev/tty
  IFS= read -r "$@" REPLY </dev/tty
}

confirm() {
  [[ $rb_yes ]] && return
  find_message "$1"
  ask && [[ $REPLY =~ ^\ *([Yy]|[Yy][Ee][Ss]|是)\ *$ ]] || stop 5 declined
}

find_duration() {
  local seconds=$((SECONDS - $1))
  printf -v REPLY '%d:%02d' $((seconds / 60)) $((seconds % 60))
}
