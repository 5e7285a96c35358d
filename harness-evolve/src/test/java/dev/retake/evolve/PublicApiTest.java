package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  @Test
  void noInternalTypeCanBeReachedFromAHarness() {
    Set<Class<?>> reached = new HashSet<>();
    reach(Harness.class, reached);

    assertThat(reached).contains(Lesson.class, Change.class, Embedder.class);
    assertThat(reached).extracting(Class::getPackageName).containsOnly("dev.retake.evolve");
  }

  private static void reach(Type type, Set<Class<?>> reached) {
    if (type instanceof ParameterizedType generic) {
      reach(generic.getRawType(), reached);
      Stream.of(generic.getActualTypeArguments()).forEach(each -> reach(each, reached));
    } else if (type instanceof Class<?> plain
        && plain.getName().startsWith("dev.retake.evolve")
        && reached.add(plain)) {
      for (Method method : plain.getMethods()) {
        reach(method.getGenericReturnType(), reached);
        Stream.of(method.getGenericParameterTypes()).forEach(each -> reach(each, reached));
      }
    }
  }
}
