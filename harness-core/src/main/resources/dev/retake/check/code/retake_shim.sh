#!/bin/sh
# Becomes the program that it is named after, with what notices an exit by the answer.
program=${0##*/} shim=${0%/*}
case $PATH in
  *"$shim":*) PATH=${PATH%%"$shim":*}${PATH#*"$shim":} ;;
esac

is_test() {
  case $1 in
    /*) file=$1 ;;
    *) file=$(pwd -P)/${1#./} ;;
  esac
  grep -qxF -e "${file#"$RETAKE_FOLDER"/}" "$RETAKE_NOTES/tests"
}

case $program in
  java)
    agent=-javaagent:$RETAKE_GUESTS/retake_exit.jar=$RETAKE_NOTES
    # A Java before 17 can't load it.
    if java "$agent" -version >/dev/null 2>&1; then
      set -- "$agent" "$@"
    fi
    ;;
  node)
    export NODE_OPTIONS="--require \"$RETAKE_GUESTS/retake_exit.cjs\" $NODE_OPTIONS"
    ;;
  pytest)
    # It is a Python script, whose first line names the interpreter that has pytest.
    script=$(command -v pytest)
    read -r first <"$script"
    case $first in
      '#!'*python*) exec ${first#??} "$RETAKE_GUESTS/retake_script.py" "$RETAKE_NOTES" "$script" "$@" ;;
    esac
    ;;
  python*)
    flags=
    while [ "$1" = -u ] || [ "$1" = -B ]; do
      flags="$flags $1"
      shift
    done
    if [ "$1 $2" = "-m unittest" ] || [ "$1 $2" = "-m pytest" ] || is_test "$1"; then
      set -- "$RETAKE_GUESTS/retake_script.py" "$RETAKE_NOTES" "$@"
    fi
    set -- $flags "$@"
    ;;
esac
exec "$program" "$@"
