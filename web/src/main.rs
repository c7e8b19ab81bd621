fn main() {
    quay_lui_web::start();
}
