package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.effects.JdkCalls;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Weaves the {@link JdkCalls} into the JDK, which needs no security manager. */
public final class EffectTransformer implements ClassFileTransformer {
  private static final String CALLS = Type.getInternalName(JdkCalls.class);
  private static final String PATH = "(Ljava/nio/file/Path;";
  private static final String ADDRESS = "Ljava/net/SocketAddress;";

  /**
   * Classes, the start of a method's name and descriptor, the method to call, and its arguments:
   * the slots of locals, a field of this, the flag in slot 2, or the result.
   */
  private static final String[][] POINTS = {
    {"java/io/FileOutputStream", "<init>(Ljava/io/File;Z", "writes", "1", "flag"},
    {"java/io/RandomAccessFile", "<init>(Ljava/io/File;Ljava/lang/String;", "opens", "1", "2"},
    {"java/io/File", "delete(|deleteOnExit(", "deletes", "0"},
    {"java/io/File", "createNewFile(|mkdir(", "creates", "0"},
    {"java/io/File", "renameTo(", "moves", "0", "1"},
    {"java/io/File", "set", "changes", "0"},
    {"java/io/File", "createTempFile(Ljava/lang/String;Ljava/lang/String;L", "createsIn", "2"},
    {"java/io/File", "createTempFile(Ljava/lang/String;Ljava/lang/String;L", "created", "result"},
    {
      "sun/nio/fs/*FileSystemProvider",
      "newByteChannel(|newFileChannel(|newAsynchronousFileChannel(",
      "opens",
      "1",
      "2"
    },
    {"sun/nio/fs/*FileSystemProvider", "createDirectory(|createSymbolicLink(", "creates", "1"},
    {"sun/nio/fs/*FileSystemProvider", "createLink(", "links", "1", "2"},
    {"sun/nio/fs/*FileSystemProvider", "implDelete" + PATH, "deletes", "1"},
    {"sun/nio/fs/*FileSystemProvider", "copy(", "replaces", "2"},
    {"sun/nio/fs/*FileSystemProvider", "move(", "moves", "1", "2"},
    {"sun/nio/fs/*FileAttributeViews$Basic", "setTimes(", "changes", "file"},
    {"sun/nio/fs/*FileAttributeViews$Posix", "setMode(|setOwners(", "changes", "file"},
    {"java/nio/file/Files", "setAttribute(|setOwner(", "changes", "0"},
    {
      "sun/nio/fs/*SecureDirectoryStream",
      "deleteFile(|deleteDirectory(|move(|newByteChannel(",
      "usesDirectoryStream"
    },
    {"java/lang/ProcessImpl", "start(", "startsProcess", "0"},
    {"java/lang/ProcessHandleImpl", "destroyProcess(", "endsProcess"},
    {"sun/nio/ch/Net", "socket(|serverSocket(", "opensSocket"},
    {"sun/nio/ch/UnixDomainSockets", "socket(", "opensSocket"},
    {"java/net/AbstractPlainSocketImpl", "create(", "opensSocket"},
    {"java/net/AbstractPlainDatagramSocketImpl", "create(", "opensSocket"},
    {"java/net/ServerSocket", "bind(" + ADDRESS + "I", "listens", "0"},
    {"java/net/DatagramSocket", "bind(", "listens", "0"},
    {"sun/nio/ch/ServerSocketChannelImpl", "bind(", "listens", "0"},
    {"sun/nio/ch/AsynchronousServerSocketChannelImpl", "bind(", "listens", "0"},
    {"sun/nio/ch/DatagramChannelImpl", "bind(", "listens", "0"},
    {"java/net/Socket", "connect(" + ADDRESS + "I", "connects", "1"},
    {"java/net/DatagramSocket", "send(", "connects", "1"},
    {"sun/nio/ch/SocketChannelImpl", "connect(|blockingConnect(", "connects", "1"},
    {"sun/nio/ch/UnixAsynchronousSocketChannelImpl", "implConnect(", "connects", "1"},
    {"sun/nio/ch/WindowsAsynchronousSocketChannelImpl", "implConnect(", "connects", "1"},
    {"sun/nio/ch/DatagramChannelImpl", "connect(" + ADDRESS, "connects", "1"},
    {"sun/nio/ch/DatagramChannelImpl", "send(Ljava/nio/ByteBuffer;" + ADDRESS, "connects", "2"},
    {"java/lang/Runtime", "exit(|halt(", "exits"},
    {
      "java/lang/Runtime",
      "load0(Ljava/lang/Class;|loadLibrary0(Ljava/lang/Class;",
      "loadsLibrary",
      "1"
    },
    {"java/lang/Shutdown", "halt(", "halts"}
  };

  private static volatile @Nullable String failure;

  private EffectTransformer() {}

  /** Weaves the classes that are loaded already, and all later ones. */
  public static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    List<Class<?>> loaded = new ArrayList<>();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (type.getClassLoader() == null && !pointsIn(type.getName().replace('.', '/')).isEmpty()) {
        loaded.add(type);
      }
    }
    instrumentation.addTransformer(new EffectTransformer(), true);
    instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
    // So that a failure shows now, and not when an experiment is about to do harm.
    for (String[] point : POINTS) {
      try {
        Class.forName(
            point[0].replace("*", File.separatorChar == '/' ? "Unix" : "Windows").replace('/', '.'),
            false,
            null);
      } catch (ClassNotFoundException e) {
        // Another version of Java has it, or another system.
      }
    }
    if (failure != null) {
      throw new IllegalStateException("could not watch what this JVM does to files: " + failure);
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    List<String[]> points = loader != null || name == null ? null : pointsIn(name);
    if (points == null || points.isEmpty()) {
      return null;
    }
    try {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, 0);
      for (MethodNode method : type.methods) {
        for (String[] point : points) {
          if (method.instructions.size() > 0 && matches(point[1], method)) {
            weave(type, method, point);
          }
        }
      }
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      return writer.toByteArray();
    } catch (RuntimeException | LinkageError e) {
      failure = e.toString();
      return null;
    }
  }

  // No lambdas or patterns here: it runs while the classes behind those are being loaded.
  private static List<String[]> pointsIn(String className) {
    List<String[]> points = new ArrayList<>();
    if (!className.startsWith("java/") && !className.startsWith("sun/nio/")) {
      return points;
    }
    for (String[] point : POINTS) {
      int star = point[0].indexOf('*');
      if (star < 0
          ? className.equals(point[0])
          : className.startsWith("sun/nio/fs/")
              && className.endsWith(point[0].substring(star + 1))) {
        points.add(point);
      }
    }
    return points;
  }

  private static boolean matches(String starts, MethodNode method) {
    for (String start : starts.split("\\|", -1)) {
      if (method.name.concat(method.desc).startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  private static void weave(ClassNode type, MethodNode method, String[] point) {
    method.maxStack += 2;
    if (!point[point.length - 1].equals("result")) {
      method.instructions.insert(call(type, point));
      return;
    }
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.ARETURN) {
        method.instructions.insertBefore(node, call(type, point));
      }
    }
  }

  private static InsnList call(ClassNode type, String[] point) {
    InsnList code = new InsnList();
    StringBuilder descriptor = new StringBuilder("(");
    for (int i = 3; i < point.length; i++) {
      if (point[i].equals("result")) {
        code.add(new InsnNode(Opcodes.DUP));
      } else if (point[i].equals("file")) {
        code.add(new VarInsnNode(Opcodes.ALOAD, 0));
        code.add(
            new FieldInsnNode(
                Opcodes.GETFIELD,
                type.name,
                "file",
                type.name.contains("Windows")
                    ? "Lsun/nio/fs/WindowsPath;"
                    : "Lsun/nio/fs/UnixPath;"));
      } else if (point[i].equals("flag")) {
        code.add(new VarInsnNode(Opcodes.ILOAD, 2));
      } else {
        code.add(new VarInsnNode(Opcodes.ALOAD, Integer.parseInt(point[i])));
      }
      descriptor.append(point[i].equals("flag") ? "Z" : "Ljava/lang/Object;");
    }
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, CALLS, point[2], descriptor.append(")V").toString(), false));
    return code;
  }
}
