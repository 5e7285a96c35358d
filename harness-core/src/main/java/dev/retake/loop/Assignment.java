package dev.retake.loop;

/** Work for one thread. If a call in it overruns, it is run again on another, and must carry on. */
interface Assignment {
  void run(Worker worker);
}
