<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.pafl</groupId>
    <artifactId>pafl-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pafl-it</artifactId>
  <name>PAFL integration tests</name>
  <description>The demo, real Maven builds for each behaviour, and the benchmarks.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <excludedGroups>matrix</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.pafl</groupId>
      <artifactId>pafl-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The builds under test find the plugin in the local repository. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${settings.localRepository}</localRepositoryPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- A JVM can name files only in the letters of its locale. -->
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <it.maven.home>${maven.home}</it.maven.home>
            <it.repository>${settings.localRepository}</it.repository>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              jqwik.database = target/jqwik-database
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <executions>
              <execution>
                <id>demo</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${maven.home}/bin/mvn</executable>
                  <workingDirectory>demo</workingDirectory>
                  <arguments>
                    <argument>--quiet</argument>
                    <argument>-Dmaven.repo.local=${settings.localRepository}</argument>
                    <!-- The demo's tests fail on purpose. -->
                    <argument>-Dmaven.test.failure.ignore</argument>
                    <argument>verify</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Other versions of Maven, Surefire and Java. Name the JDKs with -Dit.jdks=HOME,HOME. -->
      <id>matrix</id>
      <properties>
        <groups>matrix</groups>
        <excludedGroups/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/mavens</outputDirectory>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.apache.maven</groupId>
                      <artifactId>apache-maven</artifactId>
                      <version>3.8.7</version>
                      <classifier>bin</classifier>
                      <type>tar.gz</type>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.apache.maven</groupId>
                      <artifactId>apache-maven</artifactId>
                      <version>3.9.16</version>
                      <classifier>bin</classifier>
                      <type>tar.gz</type>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.apache.maven</groupId>
                      <artifactId>apache-maven</artifactId>
                      <version>4.0.0-rc-5</version>
                      <classifier>bin</classifier>
                      <type>tar.gz</type>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
