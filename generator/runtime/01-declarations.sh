# ---- The runtime. It is the same in every script. -------------------------------------------
#
# It keeps to bash 4.3, and has no `set -e`: each failure is handled where it happens.
# Global variables start with rb_, which no setting may. A function named find_* leaves its
# answer in REPLY, since $( ) would cost a process each time. Start reading at `main`, at the end.

# ---- Declarations: the words that the functions above are written in. -----------------------
# They only fill tables. `step`, `requirement` and `about` name a subject, and the words after
# them describe it. A subject is a step's id, or KIND:NAME, as in requirement:1 or fact:os.

create_tables() {
  # By subject.
  declare -gA rb_block rb_marks rb_when rb_allowed rb_digest rb_uses rb_limited rb_bounds
  # By step.
  declare -gA rb_step_named rb_expect rb_wait rb_creates rb_was rb_undone_with rb_undo_uses
  declare -gA rb_url rb_file_name rb_sha256
  # By setting, mirror, fact or problem.
  declare -gA rb_kind rb_choices rb_pattern rb_inherited rb_definition rb_options
  declare -gA rb_fact_names rb_fact_patterns rb_rank rb_symptoms
  declare -gA rb_text
  rb_steps=()
  rb_requirements=()
  rb_settings=()
  rb_mirrors=()
  rb_facts=()
  rb_other_guides=()
  rb_problems=()
  rb_repeatable=''
  rb_blocks_read=0
}

# identity GUIDE VERSION LANGUAGE...
identity() {
  rb_id=$1
  rb_version=$2
  rb_languages=("${@:3}")
}

repeatable() { rb_repeatable=yes; }

# text LANGUAGE KEY TEXT
text() { rb_text[$1/$2]=$3; }

about() { rb_subject=$1; }

step() {
  about "$1"
  rb_steps+=("$1")
  rb_step_named[$1]=$1
}

requirement() {
  about "$1"
  rb_requirements+=("$1")
}

fact() {
  about "fact:$1"
  rb_facts+=("$1")
}

other_guide() {
  about "guide:$1"
  rb_other_guides+=("$1")
}

# problem ID RANK PATTERN...
problem() {
  about "problem:$1"
  rb_problems+=("$1")
  rb_rank[$1]=$2
  find_joined "${@:3}"
  rb_symptoms[$1]=$REPLY
}

# block ROLE <<'END': keeps the here-document as text. Nothing in it runs now.
block() {
  read_piece
  rb_block[$rb_subject/$1]=${REPLY%$'\n'}
  rb_blocks_read=$((rb_blocks_read + 1))
}

block_count() { rb_block_count=$1; }

# marked WORD...: such as manual, reboot or sudo.
marked() { rb_marks[$rb_subject]+=" $*"; }

is_marked() { has_word "${rb_marks[$1]}" "$2"; }

# only_when SETTING VALUE...
only_when() {
  local value
  rb_when[$rb_subject]+=" $1"
  for value in "${@:2}"; do
    rb_allowed[$rb_subject/$1/$value]=yes
  done
}

must_print() { rb_expect[$rb_subject]=$1; }

may_take() { rb_wait[$rb_subject]=$1; }

creates() {
  find_joined "$@"
  rb_creates[$rb_subject]=$REPLY
}

# fetches URL FILE [SHA256]
fetches() {
  rb_url[$rb_subject]=$1
  rb_file_name[$rb_subject]=$2
  rb_sha256[$rb_subject]=$3
}

# depends_on DIGEST SETTING...: when one of these changes, the work is done again.
depends_on() {
  rb_digest[$rb_subject]=$1
  rb_uses[$rb_subject]=${*:2}
}

# was DIGEST...: of earlier shell that gave the same result.
was() { rb_was[$rb_subject]=$*; }

was_called() {
  local id
  for id; do
    rb_step_named[$id]=$rb_subject
  done
}

# undone_with STEP...: undoing one of these undoes the subject too.
undone_with() { rb_undone_with[$rb_subject]=$*; }

# undo_uses VARIABLE...: those that its undo names, apart from secrets.
undo_uses() { rb_undo_uses[$rb_subject]=$*; }

# limit NAME min|max|is VALUE...: what the subject needs of a fact or a setting.
limit() {
  if ! has_word "${rb_limited[$rb_subject]}" "$1"; then
    rb_limited[$rb_subject]+=" $1"
  fi
  find_joined "${@:3}"
  rb_bounds[$rb_subject/$1/$2]=$REPLY
}

# stands_for name|pattern TEXT VALUE: how to read a line of the fact's probe.
stands_for() {
  if [[ $1 == name ]]; then
    rb_fact_names[$rb_subject]+="$2=$3"$'\n'
  else
    rb_fact_patterns[$rb_subject]+="$2=$3"$'\n'
  fi
}

# setting NAME default|picked|required|secret [CHOICE...]
setting() {
  rb_inherited[$1]=${!1} # first, before a local variable can hide it
  local choice
  about "setting:$1"
  rb_settings+=("$1")
  rb_kind[$1]=$2
  for choice in "${@:3}"; do
    rb_allowed[setting:$1/$choice]=yes
    rb_choices[$1]+="${rb_choices[$1]:+, }$choice"
  done
}

must_match() { rb_pattern[$rb_subject]=$1; }

# option SETTING CHOICE: a choice that may be picked, if it meets the limits that follow.
option() {
  about "option:$1/$2"
  rb_options[$1]=$((${rb_options[$1]:-0} + 1))
  rb_options[$1/${rb_options[$1]}]=$2
}

mirror() {
  about "mirror:$1"
  rb_mirrors+=("$1")
}

# lines_define NAME...: for each line of the mirror's set-up block, its variable, or "-".
# So the script takes its values from the very block that the page shows.
lines_define() {
  local name rest=${rb_block[$rb_subject/setup]}$'\n' line
  rb_env=''
  rb_env_names=()
  for name; do
    line=${rest%%$'\n'*}
    rest=${rest#*$'\n'}
    if [[ ${rb_kind[$name]} ]]; then
      rb_definition[$rb_subject/$name]+=$line$'\n'
    elif [[ $name != - ]]; then
      rb_env+=$line$'\n'
      rb_env_names+=("$name")
    fi
  done
}
