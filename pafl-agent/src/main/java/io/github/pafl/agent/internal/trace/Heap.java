package io.github.pafl.agent.internal.trace;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Finds each object's shadow by identity, and forgets it with the object. */
final class Heap {
  private static final class Entry extends WeakReference<Object> {
    final int hash;
    final Shadow shadow;
    @Nullable Entry next;

    Entry(Object object, Shadow shadow, ReferenceQueue<Object> queue) {
      super(object, queue);
      this.hash = System.identityHashCode(object);
      this.shadow = shadow;
    }
  }

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final ClassValue<Traits> traits;
  private @Nullable Entry[] table = new Entry[1 << 12];
  private int size;
  private int serials;

  Heap(Program program) {
    traits =
        new ClassValue<Traits>() {
          @Override
          protected Traits computeValue(Class<?> type) {
            return new Traits(type, program.has(type.getName().replace('.', '/')));
          }
        };
  }

  Traits traitsOf(Class<?> type) {
    return traits.get(type);
  }

  /** The value of a reference, as yet from no node. */
  Value valueOf(@Nullable Object object) {
    return Value.of(standIn(object));
  }

  /** The object's shadow, or the object itself if it needs none. */
  @Nullable Object standIn(@Nullable Object object) {
    if (object == null || object instanceof String || traits.get(object.getClass()).value) {
      return object;
    }
    Shadow known = find(object);
    return known != null ? known : register(object, unborn());
  }

  /** A shadow for an object whose constructor has yet to run, so that it cannot be touched. */
  Shadow unborn() {
    return new Shadow(++serials);
  }

  /** Gives a constructed object the shadow that it had before, and returns its stand-in. */
  Object born(Object object, Shadow unborn) {
    if (traits.get(object.getClass()).value) {
      return object;
    }
    Shadow known = find(object);
    if (known == null) {
      unborn.constructed = true;
      return register(object, unborn);
    } else if (known != unborn) {
      known.copyFieldsOf(unborn); // A library's constructor called an overriding method.
    }
    return known;
  }

  @Nullable Shadow find(@Nullable Object object) {
    if (object != null) {
      for (Entry entry = table[System.identityHashCode(object) & (table.length - 1)];
          entry != null;
          entry = entry.next) {
        if (entry.get() == object) {
          return entry.shadow;
        }
      }
    }
    return null;
  }

  private Shadow register(Object object, Shadow shadow) {
    for (Object dead = collected.poll(); dead != null; dead = collected.poll()) {
      remove((Entry) dead);
    }
    if (size > table.length) {
      grow();
    }
    Entry entry = new Entry(object, shadow, collected);
    shadow.reference = entry;
    shadow.traits = traits.get(object.getClass());
    insert(entry, table);
    size++;
    return shadow;
  }

  private void remove(Entry dead) {
    // Or each of a long series of objects would keep the one before.
    dead.shadow.links = Shadow.NO_LINKS;
    dead.shadow.handedTo = null;
    int slot = dead.hash & (table.length - 1);
    Entry previous = null;
    for (Entry entry = table[slot]; entry != null; previous = entry, entry = entry.next) {
      if (entry == dead) {
        if (previous == null) {
          table[slot] = entry.next;
        } else {
          previous.next = entry.next;
        }
        entry.next = null;
        size--;
        return;
      }
    }
  }

  private void grow() {
    @Nullable Entry[] larger = new Entry[table.length * 4];
    for (Entry first : table) {
      for (Entry entry = first; entry != null; ) {
        Entry next = entry.next;
        insert(entry, larger);
        entry = next;
      }
    }
    table = larger;
  }

  private static void insert(Entry entry, @Nullable Entry[] table) {
    int slot = entry.hash & (table.length - 1);
    entry.next = table[slot];
    table[slot] = entry;
  }
}
