fn main() {
    quay_lui_web::start(quay_lui_web::Edition::QUEENS);
}
