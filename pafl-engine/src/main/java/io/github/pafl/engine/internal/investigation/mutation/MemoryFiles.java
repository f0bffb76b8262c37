package io.github.pafl.engine.internal.investigation.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.recording.Location;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** Keeps all that javac and its annotation processors write in memory. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, File> classes = new HashMap<>();

  MemoryFiles(JavaFileManager files) {
    super(files);
  }

  /** A source file with this text. */
  static JavaFileObject source(URI name, String text) {
    return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  /** Those that were compiled from a source, by their internal names. */
  Map<String, byte[]> classesOf(URI source) {
    Map<String, byte[]> own = new HashMap<>();
    classes.forEach(
        (name, file) -> {
          if (source.equals(file.origin)) {
            own.put(name.replace('.', '/'), file.content.toByteArray());
          }
        });
    return own;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
    File file =
        new File(
            className.replace('.', '/') + kind.extension,
            kind,
            sibling == null ? null : sibling.toUri());
    if (kind == JavaFileObject.Kind.CLASS) {
      classes.put(className, file);
    }
    return file;
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String relativeName, @Nullable FileObject sibling) {
    return new File(packageName + "/" + relativeName, JavaFileObject.Kind.OTHER, null);
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.toUri().equals(other.toUri());
  }

  private static final class File extends SimpleJavaFileObject {
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();
    private final @Nullable URI origin;

    File(String name, Kind kind, @Nullable URI origin) {
      super(Path.of("memory", name).toUri(), kind);
      this.origin = origin;
    }

    @Override
    public OutputStream openOutputStream() {
      content.reset();
      return content;
    }

    @Override
    public Writer openWriter() {
      return new OutputStreamWriter(openOutputStream(), UTF_8);
    }

    @Override
    public InputStream openInputStream() throws IOException {
      if (content.size() == 0) {
        throw new NoSuchFileException(getName());
      }
      return new ByteArrayInputStream(content.toByteArray());
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content.toString(UTF_8);
    }
  }
}
