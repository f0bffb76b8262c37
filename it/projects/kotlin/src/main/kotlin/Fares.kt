package shop.fares

data class Order(val price: Int, val count: Int) // @order

inline fun discounted(total: () -> Int): Int {
    val full = total() // @full
    return full - full / 5 // @fault: should be a tenth
}

fun total(order: Order): Int {
    val total = listOf(order).sumOf { it.price * it.count } // @sum
    return total // @total
}
