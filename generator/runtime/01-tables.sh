# ---- Tables: what the_runbook and the_messages declare. -------------------------------------
# Globals start with rb_, which no setting may. A "key" is a step's id, fact:NAME or requirement:N.
# The code keeps to bash 4.3, and uses no `set -e`: each failure is handled where it happens.

create_tables() {
  declare -gA rb_text rb_kind rb_choices rb_allowed rb_setup rb_when
  declare -gA rb_flags rb_digest rb_uses rb_block rb_actions rb_hand_url rb_hand_file
  declare -gA rb_given rb_only rb_skip rb_saved rb_value rb_inherited
  declare -gA rb_fact rb_found rb_unfit rb_kinship rb_bounds
  rb_lasting_facts=() rb_alternatives=()
  rb_settings=() rb_mirrors=() rb_setup_names=() rb_requirements=() rb_steps=()
  rb_exports=() rb_repeat_flags=()
  rb_repeatable='' rb_mode=run rb_yes='' rb_mirror='' rb_language='' rb_start_over=''
  rb_ignore_requirements='' rb_state='' rb_log='' rb_logs='' rb_current='' rb_resumable=''
  rb_sudo_keeper='' rb_bold='' rb_good='' rb_bad='' rb_caution='' rb_plain=''
}

identity() { rb_id=$1 rb_version=$2 rb_languages=("${@:3}"); }

repeatable() { rb_repeatable=yes; }

text() { rb_text[$1/$2]=$3; }

# setting NAME default|required|secret [CHOICE...]
setting() {
  rb_inherited[$1]=${!1} # now, before one of our locals can hide it
  local choice
  rb_settings+=("$1")
  rb_kind[$1]=$2
  for choice in "${@:3}"; do
    rb_allowed[setting:$1/$choice]=yes
    rb_choices[$1]+="${rb_choices[$1]:+, }$choice"
  done
}

# setup MIRROR [NAME TEXT]...: the set-up block in pieces, each with the variable it defines.
setup() {
  local mirror=$1
  rb_mirrors+=("$mirror")
  rb_setup_names=()
  shift
  while (($#)); do
    rb_setup[$mirror/${#rb_setup_names[@]}]=$2
    rb_setup_names+=("$1")
    shift 2
  done
}

# requirement|step KEY FLAGS DIGEST SETTINGS
requirement() { rb_requirements+=("$1") && describe "$@"; }
step() { rb_steps+=("$1") && describe "$@"; }
describe() { rb_flags[$1]=" $2 " rb_digest[$1]=$3 rb_uses[$1]=$4; }

# fact KEY NAME fixable|lasting: the requirement probes the machine.
fact() {
  rb_fact[$1]=$2
  [[ $3 == fixable ]] || rb_lasting_facts+=("$2")
}

# alternative GUIDE same|other: whether it installs the same product.
alternative() { rb_alternatives+=("$1") rb_kinship[$1]=$2; }

# bound GUIDE FACT min|max|is VALUES
bound() { rb_bounds[$1/$2/$3]=$4; }

# only_when KEY NAME VALUE...
only_when() {
  local value
  rb_when[$1]+=" $2"
  for value in "${@:3}"; do rb_allowed[$1/$2/$value]=yes; done
}

# by_hand STEP URL FILE: two bash words, in which only variables are expanded.
by_hand() { rb_hand_url[$1]=$2 rb_hand_file[$1]=$3; }

# block ROLE STEP TEXT. A step may have two actions: a download, then shell.
block() {
  case $1 in
    requires) rb_block[${rb_requirements[-1]}/verify]=$3 ;;
    run)
      rb_actions[$2]+=" run${#rb_actions[$2]}"
      rb_block[$2/${rb_actions[$2]##* }]=$3
      ;;
    *) rb_block[$2/$1]=$3 ;;
  esac
}

has_flag() { [[ ${rb_flags[$1]} == *" $2 "* ]]; }

applies() {
  local name
  for name in ${rb_when[$1]}; do
    [[ ${rb_allowed[$1/$name/${rb_value[$name]}]} ]] || return 1
  done
}
