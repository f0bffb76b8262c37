<?xml version="1.0" encoding="UTF-8"?>
<!-- Its tests pass, until a test commits it and then edits it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.pafl.it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>shop</artifactId>
  <properties>
    <currency>EUR</currency>
  </properties>
  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Dshop.zone=north</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
