package dev.retake.junit;

import dev.retake.agent.Agent;
import dev.retake.agent.Reflector;
import dev.retake.experiment.Experiment;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads the {@link UnderTest} fields. */
final class UnderTestFields {
  private UnderTestFields() {}

  static void apply(TestMethod test, List<Object> instances, Experiment.Builder experiment) {
    for (Object instance : instances) {
      List<Field> agents = new ArrayList<>();
      List<Field> reflectors = new ArrayList<>();
      for (Field field :
          AnnotationSupport.findAnnotatedFields(instance.getClass(), UnderTest.class)) {
        if (Agent.class.isAssignableFrom(field.getType())) {
          agents.add(field);
        } else if (Reflector.class.isAssignableFrom(field.getType())) {
          reflectors.add(field);
        } else {
          throw test.error(
              "the @UnderTest field \"%s\" is a %s, but must be an Agent or a Reflector. Wrap it, as in request -> Answer.of(bot.reply(request.prompt()))."
                  .formatted(field.getName(), field.getType().getSimpleName()));
        }
      }
      // An inner class's agent doesn't inherit the reflector of the agent that it hides.
      only(test, agents, instance)
          .ifPresent(agent -> experiment.agent((Agent) agent).reflector(null));
      only(test, reflectors, instance)
          .ifPresent(reflector -> experiment.reflector((Reflector) reflector));
    }
  }

  private static Optional<Object> only(TestMethod test, List<Field> fields, Object instance) {
    if (fields.size() > 1) {
      throw test.error(
          "the fields %s are all @UnderTest. Keep one; to compare several, make each an arm in a @Configure method."
              .formatted(fields.stream().map(Field::getName).sorted().toList()));
    }
    return fields.stream().findFirst().map(field -> value(test, field, instance));
  }

  private static Object value(TestMethod test, Field field, Object instance) {
    Object value =
        ReflectionSupport.tryToReadFieldValue(field, instance)
            .getOrThrow(IllegalStateException::new);
    if (value == null) {
      throw test.error(
          "the @UnderTest field \""
              + field.getName()
              + "\" is null. Set it where it is declared, or in a @BeforeEach method.");
    }
    return value;
  }
}
