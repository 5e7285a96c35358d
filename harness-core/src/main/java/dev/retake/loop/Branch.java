package dev.retake.loop;

import dev.retake.trial.Round;
import java.util.ArrayList;
import java.util.List;

/** Trials that play their next round as one: several in a shared first round, and then one each. */
final class Branch implements Assignment {
  private final Store store;
  private List<Play> plays;

  Branch(List<Play> plays, Store store) {
    this.plays = plays;
    this.store = store;
  }

  @Override
  public void run(Worker worker) {
    while (!plays.isEmpty()) {
      playRound(worker);
      List<Play> going = endRound();
      for (int i = 1; i < going.size(); i++) {
        worker.fork(new Branch(List.of(going.get(i)), store));
      }
      plays = going.subList(0, Math.min(1, going.size()));
    }
  }

  private void playRound(Worker worker) {
    Play leader = plays.get(0);
    leader.answerAndCheck(worker);
    for (Play follower : plays.subList(1, plays.size())) {
      follower.follow(leader);
    }
    Play firstToStop = null;
    for (Play play : plays) {
      if (play.submitIfStopping(worker, firstToStop) && firstToStop == null) {
        firstToStop = play;
      }
    }
  }

  /** Stores the round, and returns the trials that go on. */
  private List<Play> endRound() {
    if (plays.get(0).neverBegun()) {
      return List.of();
    }
    List<Round> rounds = new ArrayList<>(plays.size());
    plays.forEach(play -> rounds.add(play.endRound()));
    store.append(rounds);
    List<Play> going = new ArrayList<>(0);
    for (Play play : plays) {
      if (play.over()) {
        store.ended(play.close());
      } else {
        going.add(play);
      }
    }
    return going;
  }
}
