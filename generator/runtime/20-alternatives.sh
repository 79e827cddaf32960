# ---- Other guides, for a machine that this one does not fit. --------------------------------
# Only a fact without a `fix` matters here, since the user cannot simply change it.

name_alternatives() {
  local fact fixed_facts='' unmet_facts=''
  for fact in "${rb_facts[@]}"; do
    [[ ${rb_verdict[fact:$fact]} ]] || continue
    is_marked "fact:$fact" fixable && continue
    fixed_facts+=" $fact"
    [[ ${rb_verdict[fact:$fact]} != unmet ]] || unmet_facts+=" $fact"
  done
  [[ $unmet_facts && ${#rb_other_guides[@]} != 0 ]] || return 0
  echo
  # The most useful answer that there is: the same product on this very machine; the same product
  # with what failed here set right; or any product on this very machine.
  list_guides instead_same same-product "$fixed_facts" && return
  list_guides instead_nearly same-product "$unmet_facts" && return
  list_guides instead_other other-product "$fixed_facts" && return
  say instead_none
}

# list_guides HEADING MARK FACTS: up to five that have the mark and fit these facts.
list_guides() {
  local id count=0
  for id in "${rb_other_guides[@]}"; do
    is_marked "guide:$id" "$2" || continue
    would_fit "guide:$id" "$3" || continue
    ((count)) || say "$1"
    show "guide:$id" '  '
    count=$((count + 1))
    ((count < 5)) || break
  done
  ((count))
}

# would_fit SUBJECT FACTS
would_fit() {
  local fact
  for fact in $2; do
    find_fit "$1" "$fact"
    [[ $REPLY != none ]] || return 1
  done
}
