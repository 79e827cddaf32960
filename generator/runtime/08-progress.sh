# ---- Progress: which steps are still to do. -------------------------------------------------
# status/ID is one of
#   todo, waiting (for a person), rebooting     skip_if is heeded
#   redo, running, failed                       skip_if is not: it may see half-done or old work
#   done, found (skip_if passed), unused (`when` rules it out)
# basis/ID is what the step's result depends on. "started" lists, oldest first, the steps that
# may have changed the machine, and ran-with/ID/NAME their settings: that is all --undo goes by.

find_basis() {
  local name
  REPLY=${rb_digest[$1]}
  for name in ${rb_uses[$1]}; do REPLY+=" $name=${rb_value[$name]}"; done
}

is_finished() {
  case ${rb_saved[status/$1]} in done | found | unused) ;; *) return 1 ;; esac
}

was_started() { [[ " ${rb_saved[started]} " == *" $1 "* ]]; }

forget_progress() {
  local key
  for key in "${!rb_saved[@]}"; do
    case $key=${rb_saved[$key]} in
      status/*=running | status/*=failed) rb_saved[$key]=redo ;;
      status/*=redo) ;;
      status/*) rb_saved[$key]=todo ;;
      met/* | detected-by/*) rb_saved[$key]='' ;;
    esac
  done
}

# A step that is new or has changed is done again, and so is each step after it.
review_progress() {
  local id old changed stale=''
  for id in "${rb_steps[@]}"; do
    old=${rb_saved[status/$id]} changed=''
    if applies "$id"; then find_basis "$id"; else REPLY=unused; fi
    [[ $REPLY == "${rb_saved[basis/$id]}" ]] || changed=yes
    rb_saved[basis/$id]=$REPLY
    if [[ $REPLY == unused ]]; then
      rb_saved[status/$id]=unused
      [[ -z $changed || ${old:-todo} == todo ]] || stale=yes
    elif [[ $changed$stale ]]; then
      case $old in
        '' | todo | waiting | found | unused) rb_saved[status/$id]=todo ;;
        *) rb_saved[status/$id]=redo ;;
      esac
      if [[ $changed ]] && was_started "$id"; then rb_saved[status/$id]=redo; fi
      [[ -z $changed || $old == todo ]] || stale=yes
    fi
  done
}

# Fills rb_pending. A finished `always` step is redone only while other work is left.
choose_steps() {
  local id work_left=''
  rb_pending=()
  for id in "${rb_steps[@]}"; do
    if [[ ${rb_only[$id]} ]]; then reopen "$id"; fi
    if is_chosen "$id" && ! is_finished "$id"; then work_left=yes; fi
  done
  for id in "${rb_steps[@]}"; do
    is_chosen "$id" || continue
    if [[ $work_left ]] && has_flag "$id" always; then reopen "$id"; fi
    is_finished "$id" || rb_pending+=("$id")
  done
}

reopen() {
  case ${rb_saved[status/$1]} in done | found) rb_saved[status/$1]=todo ;; esac
}

note_started() {
  local name
  for name in "${rb_settings[@]}"; do
    [[ ${rb_kind[$name]} != secret ]] || continue
    [[ " ${rb_uses[$1]} " == *" $name "* || ${rb_block[$1/undo]} ]] || continue
    remember "ran-with/$1/$name" "${rb_value[$name]}"
  done
  find_started_except "$1"
  remember started "$REPLY $1"
}

find_started_except() {
  REPLY="${rb_saved[started]} "
  REPLY=${REPLY/" $1 "/ }
  REPLY=${REPLY% }
}
