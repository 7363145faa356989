/* hipshift only asks libgit2 about the index and the rules for ignoring. These definitions keep the parts of
 * Debian 12's archive out of the link that it never calls, and that have a price. */

/* The network would bring SSH, TLS and Kerberos along, and load the system's certificates on each run. */
int git_transport_new(void) { return -1; }
int git_transport_ssh_global_init(void) { return 0; }
int git_mbedtls_stream_global_init(void) { return 0; }
int git_mbedtls_stream_new(void) { return -1; }
int git_mbedtls_stream_wrap(void) { return -1; }
int git_mbedtls__set_cert_location(void) { return -1; }

/* SHA-256 is the TLS library's, and no repository that this version can read uses it. */
int git_hash_sha256_global_init(void) { return 0; }
int git_hash_sha256_ctx_init(void) { return -1; }
int git_hash_sha256_init(void) { return -1; }
int git_hash_sha256_update(void) { return -1; }
int git_hash_sha256_final(void) { return -1; }
void git_hash_sha256_ctx_cleanup(void) {}

/* The code that prints patches was not compiled for a shared library. */
int git_diff_print(void) { return -1; }
int git_diff_print_callback__to_buf(void) { return -1; }
int git_diff_delta__format_file_header(void) { return -1; }
int git_patch__to_buf(void) { return -1; }
