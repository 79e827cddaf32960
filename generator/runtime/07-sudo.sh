# ---- sudo: asked for once, before the first step, and only if a block needs it. -------------

# Under sudo, progress and files would go to root's home, or be root's in the user's.
refuse_sudo_bash() {
  [[ $EUID != 0 || ${SUDO_USER:-root} == root ]] || stop 2 not_under_sudo "$SUDO_USER"
}

# need_sudo FLAG KEY...
need_sudo() {
  local key
  for key in "${@:2}"; do
    if has_flag "$key" "$1"; then
      if ((EUID == 0)); then stand_in_for_sudo; else obtain_sudo; fi
      return
    fi
  done
}

obtain_sudo() {
  [[ $rb_sudo_keeper ]] && return
  command -v sudo >/dev/null || stop 3 no_sudo
  # `sudo -v` can want a password from a user whose commands need none.
  if ! sudo -n true 2>/dev/null; then
    (: </dev/tty) 2>/dev/null || stop 3 sudo_needs_terminal
    say why_sudo
    sudo -v || stop 3 no_sudo
  fi
  while sleep 3 && kill -0 $$ && sudo -n -v; do :; done </dev/null >/dev/null 2>&1 9>&- &
  rb_sudo_keeper=$!
}

release_sudo() { [[ -z $rb_sudo_keeper ]] || kill "$rb_sudo_keeper" 2>/dev/null; }

# Root often has no sudo. A file serves `xargs sudo` too; --check may write none.
stand_in_for_sudo() {
  type -P sudo >/dev/null && return
  if [[ $rb_mode == check ]]; then
    eval "sudo() ( $(print_sudo) )"
    export -f sudo
  else
    mkdir -p "$rb_state/bin"
    replace "$rb_state/bin/sudo" print_sudo
    chmod +x "$rb_state/bin/sudo"
    PATH=$PATH:$rb_state/bin
    # An `env` entry for PATH was worked out from the old one.
    [[ -z ${rb_value[PATH]} ]] || rb_exports+=("PATH=${rb_value[PATH]}:$rb_state/bin")
  fi
}

print_sudo() {
  # shellcheck disable=SC2016
  printf '%s\n' '#!/bin/sh' 'as=' \
    'while :; do case ${1-} in -u) as=$2; shift 2 ;; -*) shift ;; *) break ;; esac; done' \
    '[ $# -gt 0 ] || exit 0' \
    '[ -z "$as" ] || exec runuser -u "$as" -- env "$@"' \
    'exec env "$@"'
}
