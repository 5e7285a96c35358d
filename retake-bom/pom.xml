<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.retake</groupId>
    <artifactId>retake-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>retake-bom</artifactId>
  <packaging>pom</packaging>
  <description>The versions of Retake's own modules, and of nothing else.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>harness-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>junit-extension</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>harness-evolve</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>harness-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>regression-sets</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>langchain4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>spring-ai</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>opentelemetry</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.retake</groupId>
        <artifactId>temporal</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Installs this POM without its parent, whose versions of JUnit and Jackson users would inherit. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <flattenedPomFilename>bom.xml</flattenedPomFilename>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <description>keep</description>
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
