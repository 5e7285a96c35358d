# retake_watch.sh NOTES PROGRAMS COMMAND...: runs a command with a shim for each of the programs.
# NOTES is a folder that lists the working folder's files as "tests", "answers" and "helpers".
RETAKE_GUESTS=${0%/*} RETAKE_NOTES=$1 RETAKE_FOLDER=$(pwd -P)
export RETAKE_GUESTS RETAKE_NOTES RETAKE_FOLDER
for program in $2; do
  if command -v "$program" >/dev/null; then
    PATH=$RETAKE_GUESTS/shims/$program:$PATH
  fi
done
shift 2
exec "$@"
