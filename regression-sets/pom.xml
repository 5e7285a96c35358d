<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.retake</groupId>
    <artifactId>retake-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>regression-sets</artifactId>
  <description>Bundled task sets, an offline agent, and example tests.</description>

  <properties>
    <module.name>dev.retake.sets</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.retake</groupId>
      <artifactId>harness-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.retake</groupId>
      <artifactId>harness-evolve</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.javaparser</groupId>
      <artifactId>javaparser-core</artifactId>
      <version>3.28.2</version>
    </dependency>
    <dependency>
      <groupId>dev.retake</groupId>
      <artifactId>junit-extension</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.retake</groupId>
      <artifactId>harness-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.retake</groupId>
      <artifactId>harness-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
