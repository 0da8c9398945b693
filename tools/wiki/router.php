<?php
// Does for PHP's own server what Apache's rules do for a wiki: pages under /wiki, code under /w.

$home = dirname( __DIR__, 2 ) . '/.cache/mediawiki/usr/share/mediawiki';
$path = parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH );

if ( str_starts_with( $path, '/images/' ) ) {
	return false;
}
$script = str_starts_with( $path, '/wiki/' ) ? '/w/index.php' : $path;
if ( !preg_match( '~^/w/(index|api|load)\.php$~', $script ) ) {
	http_response_code( 404 );
	return true;
}
$_SERVER['SCRIPT_NAME'] = $script;
unset( $_SERVER['PATH_INFO'] );
chdir( $home );
require $home . substr( $script, 2 );
