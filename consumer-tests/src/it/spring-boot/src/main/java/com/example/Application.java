package com.example;

import java.util.Locale;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
class Application {
  interface Bot {
    String reply(String message);
  }

  @Bean
  Bot scriptedBot() {
    return message -> message.toUpperCase(Locale.ROOT);
  }
}
