# retake_watch.sh NOTES PROGRAMS COMMAND...: runs a command with a shim for each of the programs.
# NOTES is a folder with two lists of the working folder's files: "tests" and "answers".
RETAKE_GUESTS=${0%/*} RETAKE_NOTES=$1 RETAKE_FOLDER=$(pwd -P)
export RETAKE_GUESTS RETAKE_NOTES RETAKE_FOLDER
for program in $2; do
  if command -v "$program" >/dev/null; then
    PATH=$RETAKE_GUESTS/shims/$program:$PATH
  fi
done
shift 2
exec "$@"
